# What frontends/ adds to the build.
