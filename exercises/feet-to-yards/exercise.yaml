title: Feet to yards
names: [yard, feet-2-yards, ft-to-yd]
code: feet-to-yards
