// Interpolates the tables of model/grain-poses.ts at a grain's clock, from 0 to 1.

uniform vec4 uPoses[49];
uniform vec4 uFire[49];

const float POSE_STEPS = 48.0;

// xyz weigh the three knots of a grain's path, and w is how far it has travelled to its partner.
vec4 poseAt(float clock) {
  float first = min(floor(clock * POSE_STEPS), POSE_STEPS - 1.0);
  return mix(uPoses[int(first)], uPoses[int(first) + 1], clock * POSE_STEPS - first);
}

// The straight colour of fire, and the share of it in a grain's colour.
vec4 fireAt(float clock) {
  float first = min(floor(clock * POSE_STEPS), POSE_STEPS - 1.0);
  return mix(uFire[int(first)], uFire[int(first) + 1], clock * POSE_STEPS - first);
}
