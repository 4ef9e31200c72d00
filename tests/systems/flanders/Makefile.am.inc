# What tests/systems/flanders/ adds to the build.
