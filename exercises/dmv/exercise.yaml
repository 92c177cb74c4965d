title: Driver's licence
names: [license, licence, drivers-license]
answer: text
inputs:
  - [Alpha Beta Gamma, 11/23/84]
  - [Delta Sigma Omega, 08/14/67]
  - [kappa THETA lambda, 05/15/71]
  - [zETA iota ePSILON, 01/01/01]
  - [rho tau rho, 10/09/90]
edges:
  - [Eta Mu Upsilon, 12/31/99]
checks:
  - a number of seven digits, which varies
  - the last name and the first names, with their capitals put right
  - the dates of birth and of expiry
settings: [expires]
code: dmv
