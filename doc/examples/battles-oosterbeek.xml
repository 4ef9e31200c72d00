<?xml version="1.0" encoding="UTF-8"?>
<!-- The forces of the published examples, for referee mode. battles-oosterbeek.json is a game of it.
     Spindler is added, to inflict the losses that the last example replaces. -->
<scenario id="oosterbeek" system="battles" title="The examples at Oosterbeek" days="3"
          season="winter" attacker="allies">
  <side id="allies" supply="superior">
    <division name="1st Airborne Division" morale="veteran">
      <battlegroup id="4th-brigade" name="4th Parachute Brigade">
        <battalion id="10th" name="10th Para" formation="defensive">
          <stand arm="smg" count="3"/>
        </battalion>
        <battalion id="11th" name="11th Para" reserve="yes">
          <stand arm="smg" count="3"/>
          <stand arm="heavy-weapons"/>
        </battalion>
        <battalion id="156th" name="156th Para" reserve="yes">
          <stand arm="smg" count="3"/>
        </battalion>
        <battalion id="hq4" name="Hackett's HQ" reserve="yes">
          <stand arm="hq"/>
        </battalion>
      </battlegroup>
    </division>
  </side>
  <side id="axis" points="0">
    <division name="9th SS Panzer Division" morale="experienced">
      <battalion id="16th" name="Krafft's 16th SS" morale="inexperienced" formation="defensive">
        <stand arm="infantry" mobility="motor" dismounted="yes" count="2"/>
      </battalion>
      <battalion id="spindler" name="Spindler" formation="defensive">
        <stand arm="infantry" count="2"/>
      </battalion>
    </division>
  </side>
</scenario>
