# What src/study/ adds to the build.
