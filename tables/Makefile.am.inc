# What tables/ adds to the build.
