#pragma once

#include "../game/core.h"
