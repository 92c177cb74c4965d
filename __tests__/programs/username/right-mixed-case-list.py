current_users = ['Maple', 'birch_01', 'OAKLEY', 'Willow', 'aspen', 'CedarTree', 'elm99', 'Rowan', 'hazel', 'Spruce']
lowered = [u.lower() for u in current_users]
new = input("Pick a handle: ")
if len(new) < 4:
    print("Nope, make it longer.")
elif len(new) > 20:
    print("Nope, make it shorter.")
elif new.lower() in lowered:
    print("Somebody beat you to it.")
else:
    print("You're in,", new + "!")
