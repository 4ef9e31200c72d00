# The man page. The rest of the manual is installed as it stands.

man6_MANS = doc/salient.6
