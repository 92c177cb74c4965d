title: Remove duplicates
code: dedupe
