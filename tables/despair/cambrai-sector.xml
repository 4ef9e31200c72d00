<?xml version="1.0" encoding="UTF-8"?>
<!-- The lesson's map, in the form that western-front.xml explains. It is a sketch, not to scale. -->
<map id="cambrai-sector" system="despair" title="Around Cambrai" source="house" rule="SH15"
     columns="5" rows="3">
  <hex name="Doullens" column="0" row="1" holder="allies" home="allies"/>
  <hex name="Albert" column="0" row="2" holder="allies" home="allies"/>
  <hex name="Arras" column="1" row="0" holder="allies"/>
  <hex name="Péronne" column="1" row="1" holder="allies"/>
  <hex name="Lens" column="2" row="0" holder="central"/>
  <hex name="Cambrai" column="2" row="1" holder="central" worth="3"/>
  <hex name="Bellicourt" column="2" row="2" holder="central"/>
  <hex name="Denain" column="3" row="0" holder="central"/>
  <hex name="Le Cateau" column="3" row="1" holder="central"/>
  <hex name="Mons" column="4" row="1" holder="central" home="central"/>
  <hex name="Hirson" column="4" row="2" holder="central" home="central"/>
</map>
