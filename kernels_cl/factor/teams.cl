// For the kernels that keep a panel on the chip, WIDTH elements for each work-item. A team of TEAM items holds as many
// rows. A group has the teams of several entries, or else an entry may have the teams of several groups, as its parts.

#define TEAMS (GROUP_SIZE / TEAM)

typedef struct {
  int lane, team;  // within the team and the group
  uint entry, part;
  uint rows;  // 0 past the end of the batch, where `entry` is still one that exists
} Place;

INLINE Place place_of(PARAMETERS) {
  const uint item = get_local_id(0), count = TEAMS == 1 ? GREATER((uint)parts, 1u) : 1;
  const uint number = (uint)get_group_id(0) * TEAMS + item / TEAM, entry = number / count;
  const Place place = {item % TEAM, item / TEAM, entry < batch ? entry : 0, number - entry * count,
                       entry < batch ? (uint)m : 0};
  return place;
}
