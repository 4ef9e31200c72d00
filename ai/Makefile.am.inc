# What ai/ adds to the build.
