<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit that `salient exploit` finds unless footholds leave the pool free (SH21). It
     should gain nothing over the ordinary play in blocks.xml. -->
<doctrine id="pickets" system="despair" title="A picket in every hex" source="house" rule="SH21"
          extends="blocks">
  <about>Sends a few CV into every hex of the pool's within reach, to pin it there.</about>
  <setting name="picket" value="3">CV in each.</setting>

  <decision step="move">
    <each of="hex" where="hex.target, not hex.contested">
      <give verb="mass">
        <with arg="hex" value="hex"/>
        <with arg="cv" value="picket"/>
      </give>
    </each>
  </decision>
</doctrine>
