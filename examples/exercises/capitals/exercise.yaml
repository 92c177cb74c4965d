title: Capital cities
answer: text
inputs: [France, Peru, Japan, Narnia]
