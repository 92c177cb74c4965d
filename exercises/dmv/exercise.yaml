title: Driver's licence
names: [license, licence, drivers-license]
settings: [expires]
code: dmv
