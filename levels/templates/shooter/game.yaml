# What all the levels share. The weapons, enemies and pick-ups are the built-in ones.
include: builtin:lit-rules.yaml
title: {text: The Old Armoury, subtitle: Find the key and get out}
ending: {text: The door bangs shut behind you. You are out.}
skyline: true
