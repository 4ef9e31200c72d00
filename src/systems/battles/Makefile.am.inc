# What src/systems/battles/ adds to the build.
