title: Driver's licence
settings: [expires]
code: dmv
