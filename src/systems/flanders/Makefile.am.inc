# What src/systems/flanders/ adds to the build.
