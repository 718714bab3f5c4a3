// The guide uses the elements as any other page would, and nothing else.

import "../embed.js";
