title: Feet to yards
code: feet-to-yards
