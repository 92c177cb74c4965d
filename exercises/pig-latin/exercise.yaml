title: Pig Latin
code: pig-latin
