# What tests/cli/ adds to the build.
TESTS += tests/cli/test_commands.py
