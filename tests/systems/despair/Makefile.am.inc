# What tests/systems/despair/ adds to the build.
