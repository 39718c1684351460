/* The letters and digits of a keyboard layout. GTK reads the DLL that Windows has for each layout,
 * and Wine has none. The types are those of kbd.h in the Windows SDK, which MinGW lacks. */

#include <windows.h>

#define SHIFT 1
#define CONTROL 2
#define ALT 4
#define FOLLOWS_CAPS_LOCK 1

#define PLAIN "0123456789 abcdefghijklmnopqrstuvwxyz"
#define SHIFTED ")!@#$%^&*( ABCDEFGHIJKLMNOPQRSTUVWXYZ"

typedef struct
{
  BYTE key, bit;
} Modifier;

typedef struct
{
  const Modifier *modifiers;
  WORD most_bits;
  BYTE level_of_bits[2];
} Levels;

typedef struct
{
  BYTE key, attributes;
  WCHAR at_level[2];
} Key;

typedef struct
{
  const Key *keys;
  BYTE n_levels, key_size;
} Table;

typedef struct
{
  const Levels *levels;
  const Table *tables;
  const void *unused[11];
} Layout;

/* Each list ends with zeros. */
static const Modifier modifiers[4] = {
  { VK_SHIFT, SHIFT },
  { VK_CONTROL, CONTROL },
  { VK_MENU, ALT },
};
static Key keys[sizeof PLAIN];
static const Table tables[2] = { { keys, 2, sizeof (Key) } };
static const Levels levels = { modifiers, SHIFT, { 0, 1 } };
static const Layout layout = { &levels, tables };

__declspec(dllexport) const Layout *KbdLayerDescriptor (void)
{
  for (int i = 0; PLAIN[i] != '\0'; i++)
    {
      BOOL is_letter = PLAIN[i] >= 'a';

      keys[i] = (Key){
        .key = is_letter ? SHIFTED[i] : PLAIN[i],
        .attributes = is_letter ? FOLLOWS_CAPS_LOCK : 0,
        .at_level = { PLAIN[i], SHIFTED[i] },
      };
    }
  return &layout;
}
