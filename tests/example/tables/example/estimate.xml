<?xml version="1.0" encoding="UTF-8"?>
<!-- Set by hand, so that tests can work out its answers. A real system's come from `salient train`. -->
<estimate id="estimate" system="example" title="Who is winning" source="house">
  <model left="0 4" base="0 0">
    <weight gauge="posts" is="4000 2000"/>
  </model>
</estimate>
