"""Signs of syntactic complexity (Evans and Orăsan): the scheme, and how signs are found and tagged."""
