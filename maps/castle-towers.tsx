<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="castle-towers" tilewidth="384" tileheight="384" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="384" height="384" source="../assets/house/castle/towers/accusation-room.svg"/>
 </tile>
 <tile id="1">
  <image width="384" height="384" source="../assets/house/castle/towers/conservatory.svg"/>
 </tile>
 <tile id="2">
  <image width="44" height="84" source="../assets/house/castle/towers/doorway.svg"/>
 </tile>
 <tile id="3">
  <image width="84" height="36" source="../assets/house/castle/towers/doorway-across.svg"/>
 </tile>
 <tile id="4">
  <image width="84" height="110" source="../assets/house/castle/towers/doorway-steps.svg"/>
 </tile>
 <tile id="5">
  <image width="44" height="148" source="../assets/house/castle/towers/double-doorway.svg"/>
 </tile>
 <tile id="6">
  <image width="152" height="138" source="../assets/house/castle/towers/drawbridge.svg"/>
 </tile>
 <tile id="7">
  <image width="288" height="186" source="../assets/house/castle/towers/gatehouse.svg"/>
 </tile>
 <tile id="8">
  <image width="384" height="384" source="../assets/house/castle/towers/library.svg"/>
 </tile>
 <tile id="9">
  <image width="384" height="384" source="../assets/house/castle/towers/lounge.svg"/>
 </tile>
 <tile id="10">
  <image width="384" height="384" source="../assets/house/castle/towers/study.svg"/>
 </tile>
 <tile id="11">
  <image width="384" height="188" source="../assets/house/castle/towers/tower-foot.svg"/>
 </tile>
 <tile id="12">
  <image width="384" height="384" source="../assets/house/castle/towers/tower-top.svg"/>
 </tile>
 <tile id="13">
  <image width="68" height="124" source="../assets/house/castle/towers/turret.svg"/>
 </tile>
</tileset>
