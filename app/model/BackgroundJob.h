#pragma once

// Programs include it by this path too.
#include "app/jobs/BackgroundJob.h"
