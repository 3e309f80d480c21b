/* Preloaded, it makes the driver pose as NVIDIA's with compute capability 9.0: enough to plan calls, not to run them.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>

enum {
  platform_name = 0x902,
  vendor_id = 0x1001,
  double_config = 0x1032,
  major_version = 0x4000,
  minor_version = 0x4001
};

typedef int Query(void* object, unsigned key, size_t room, void* value, size_t* size);

static Query* real(const char* name) {
  void* const symbol = dlsym(RTLD_NEXT, name);
  Query* query = NULL;
  memcpy(&query, &symbol, sizeof(query));
  return query;
}

static int answer(const void* bytes, size_t count, void* value, size_t* size) {
  if (value != NULL) memcpy(value, bytes, count);
  if (size != NULL) *size = count;
  return 0;
}

int clGetPlatformInfo(void* platform, unsigned key, size_t room, void* value, size_t* size) {
  static const char name[] = "NVIDIA CUDA";
  if (key == platform_name) return answer(name, sizeof(name), value, size);
  return real("clGetPlatformInfo")(platform, key, room, value, size);
}

int clGetDeviceInfo(void* device, unsigned key, size_t room, void* value, size_t* size) {
  const unsigned nvidia = 0x10de;
  if (key == vendor_id) return answer(&nvidia, sizeof(nvidia), value, size);
  const unsigned long long all_of_double = 0x3f;
  if (key == double_config) return answer(&all_of_double, sizeof(all_of_double), value, size);
  const unsigned version = key == major_version ? 9 : 0;
  if (key == major_version || key == minor_version) return answer(&version, sizeof(version), value, size);
  return real("clGetDeviceInfo")(device, key, room, value, size);
}
