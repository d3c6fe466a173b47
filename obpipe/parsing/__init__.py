"""The parser at run time: word features, the network and decoding."""
