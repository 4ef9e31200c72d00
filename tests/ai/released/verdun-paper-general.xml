<?xml version="1.0" encoding="UTF-8"?>
<!-- Commands either side on a real table: at most three questions for a formation, then an order in
     words. doc/doctrines.md explains the instructions. -->
<doctrine id="first-paper-general" system="verdun" title="Orders for a real table" extends="first-staff-work"
          mode="referee" open="yes">
  <about>Asks what each formation can see, and gives it an order for you to carry out.</about>

  <routine name="guns">
    <ask name="in-range">Is an enemy in range of most of {formation}?</ask>
    <set name="plan" to="displace"/>
    <set name="plan" to="bombard" when="in-range"/>
  </routine>

  <routine name="german-infantry">
    <ask name="near">Is a French unit within 2 hexes of {formation}?</ask>
    <set name="plan" to="advance"/>
    <if when="near">
      <ask name="strong">Can {formation} bring three battalions for each one in some French hex, or two
        if they are demoralized?</ask>
      <set name="plan" to="assault" when="strong"/>
      <if when="not strong">
        <ask name="in-fort">Is any of {formation} in a fort?</ask>
        <set name="plan" to="hold" when="in-fort"/>
      </if>
    </if>
  </routine>

  <routine name="french-infantry">
    <ask name="near">Is a German unit within 2 hexes of {formation}?</ask>
    <set name="plan" to="hold"/>
    <set name="plan" to="counterattack" when="near, counterattacks-due 1+"/>
    <if when="near, counterattacks-due 0">
      <ask name="strong">Can {formation} bring three battalions for each one in some German hex, or two
        if they are demoralized?</ask>
      <set name="plan" to="assault" when="strong"/>
      <if when="not strong, not no-retreat">
        <ask name="outflanked">Are the Germans nearer to Verdun than {formation} is?</ask>
        <set name="plan" to="fall-back" when="outflanked"/>
      </if>
    </if>
  </routine>

  <track name="plan" of="order"/>

  <decision step="orders">
    <give verb="zwehl"/>
    <each verb="order">
      <if when="formation.good 0, formation.demoralized 0">
        <do routine="guns"/>
      </if>
      <else when="formation.good ..formation.demoralized, side german or not no-retreat">
        <set name="plan" to="rest">Half of it or more is demoralized.</set>
      </else>
      <else when="side german">
        <do routine="german-infantry"/>
      </else>
      <else>
        <do routine="french-infantry"/>
      </else>
      <give verb="order">
        <with arg="order" value="plan"/>
      </give>
    </each>
  </decision>
</doctrine>
