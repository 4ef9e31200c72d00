# What src/systems/verdun/ adds to the build.
