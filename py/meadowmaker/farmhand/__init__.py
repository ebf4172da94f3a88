"""The robot farmhand, and the scripts that it follows. docs/scripting.md is the manual.

`rules` decides what a command does. `api` turns a script's calls into commands, and `script` runs
a script from one command to the next. In a browser the script works on a `mirror` of the farm,
while a `shift` applies its commands to the real one; `offline` runs it with no page at all.
"""
