# What tests/systems/battles/ adds to the build.
