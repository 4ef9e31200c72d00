# What src/systems/bot/ adds to the build.
