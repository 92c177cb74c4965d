title: Let's Make a Deal
names: [lets-make-a-deal, make-a-deal]
code: deal
