# What `pyfinal grade --final` applies. Copy it to change the points or the rule.
title: Final exam
parts:
  - title: projects 1-10
    choose: 5
    exercises:
      project-1: # its text is lost, so it always goes to review
      pig-latin:
      feet-to-yards:
      reverse:
      factorial:
      prime:
      dedupe:
      fibonacci:
      average:
      letters:
  - title: projects 11-14
    choose: 1
    exercises:
      connect4:
      rps:
      mastermind:
      yatzee:
