title: Remove duplicates
names: [duplicate, dedup, dups, dupes, no-duplicates]
code: dedupe
