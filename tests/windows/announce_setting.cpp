// Tells every window that the theme has changed, as Windows' own Settings do.

#include <windows.h>

int main()
{
    SendMessageW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, reinterpret_cast<LPARAM>(L"ImmersiveColorSet"));
}
