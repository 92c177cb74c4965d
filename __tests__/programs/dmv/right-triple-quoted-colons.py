import random
print('Welcome to the DMV (estimated wait time is 3 hours)')
print('Please enter your first, middle, and last name:')
full = ' '.join(map(str.capitalize, input().split()))
print('Enter date of birth (MM/DD/YY):')
bday = input()
cut = full.rfind(' ')
exp = bday[:bday.rfind('/')] + '/21'
exp = exp.replace('2/29/', '2/28/') if int(bday.split('/')[0]) == 2 else exp
print(f'''
-------------------------------------
Washington Driver License
DL:  {random.randint(0, 9999999):07d}
LN:  {full[cut+1:]}
FN:  {full[:cut]}
DOB: {bday}
EXP: {exp}
-------------------------------------''')
