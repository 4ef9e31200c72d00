# What src/systems/despair/ adds to the build.
