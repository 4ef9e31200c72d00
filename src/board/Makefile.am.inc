# What src/board/ adds to the build.
