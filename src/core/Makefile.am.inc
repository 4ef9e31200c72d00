# What src/core/ adds to the build.
