// For the kernels that stream a tall panel through the whole device, with a launch for each pass. Pass p carries out
// step p - 1, and surveys column p for the next step. Each group has a part of the rows, and leaves a record of its
// survey, which all groups read in the next pass. One more record holds the row of the diagonal.

typedef struct {
  long entry, part, length, begin, end;
} Part;

INLINE Part part_of(PARAMETERS) {
  const long count = GREATER(parts, 1), entry = get_group_id(0) / count, part = get_group_id(0) % count;
  const long length = GREATER(CEIL_DIV(m, count * GROUP_SIZE), 1) * GROUP_SIZE;
  const Part whole = {entry, part, length, part * length, LESSER(m, (part + 1) * length)};
  return whole;
}

// Passes take turns at two sets of them.
#define RECORDS(pass, part) ((global Record*)GUARDED(mailbox) + ((part).entry * 2 + ((pass)&1)) * (parts + 1))
