title: Username check
code: username
