<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario; trench-assault.xml explains the fields. With muster="yes", referee mode begins by
     asking for the battalions. -->
<scenario id="blank" system="dba" title="Your own armies" source="house" muster="yes">
  <about>For referee mode: two headquarters and three objectives, which you place where you like.
    Type in each side's battalions with "add", and keep them with "muster FILE".</about>
  <lesson step="orders"
    pointing="Choose Move for each battalion that moves, and then move it on the table. That keeps
    count of PIPs, and tells the referee who has left cover.">
    Name each battalion that moves, as in "move a", and then move it on the
    table. That keeps count of PIPs, and tells the referee who has left cover.</lesson>
  <terrain width="48" depth="36">
    <place id="first" name="First objective" at="12,18"/>
    <place id="second" name="Second objective" at="24,18"/>
    <place id="third" name="Third objective" at="36,18"/>
  </terrain>
  <objective place="first"/>
  <objective place="second"/>
  <objective place="third"/>
  <division side="allies" name="Allied division">
    <battalion id="h" name="Allied HQ" at="24,0.5"><stand type="headquarters"/></battalion>
  </division>
  <division side="central" name="Central division">
    <battalion id="z" name="Central HQ" at="24,35.5"><stand type="headquarters"/></battalion>
  </division>
</scenario>
