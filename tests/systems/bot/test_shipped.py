#!/usr/bin/env python3
"""The built-in bots at the prompt, and bots of several files, with options and secrets."""
import json
import pathlib
import re
import tempfile
import unittest

import e2e

