#pragma once

// The streams come first, because they have a flush of their own.
#include <cstdio>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#define vecstring std::vector<std::string>
#define cls std::fputs("\n\n\n\n\n", stdout);
#define flush std::cin.ignore(1 << 30, '\n');
