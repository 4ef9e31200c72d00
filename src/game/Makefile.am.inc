# What src/game/ adds to the build.
