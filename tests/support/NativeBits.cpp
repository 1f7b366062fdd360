#include "tests/support/Setups.h"

#include <iostream>

int main()
{
    std::cout << pendula::chaoticFingerprint();
}
