# What tests/systems/verdun/ adds to the build.
